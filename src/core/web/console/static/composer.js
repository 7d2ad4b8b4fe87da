// Writing in a conversation: the draft, sending without leaving the page, canned replies and the scroll.
"use strict";

(() => {
  const form = document.getElementById("composer");
  if (!form) return;
  const box = form.elements.texto;
  const file = form.elements.arquivo;
  const token = form.elements.envio;
  const wall = document.getElementById("wall");
  const canned = document.getElementById("canned");
  const upload = document.getElementById("upload");
  const TROUBLE = {
    cancelled: "Envio cancelado.",
    413: "O servidor recusou o arquivo, por ser grande demais.",
    silence: "O servidor não respondeu. Veja se a mensagem apareceu na conversa antes de repetir.",
  };
  const draftKey = `draft:${live.root}:${form.dataset.draft}`;
  let sending = Promise.resolve();
  let unfinished = 0;
  let next = null; // Where the operator asked to go meanwhile.
  let atTheEnd = true;

  function write(text) {
    if (box.value !== text) box.value = text;
    // The mode is kept with the text, or a private note could come back as a reply.
    if (text) sessionStorage.setItem(draftKey, JSON.stringify({ text, mode: form.elements.modo?.value }));
    else sessionStorage.removeItem(draftKey);
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + 2}px`;
  }

  function showFile() {
    const chosen = file.files[0];
    if (chosen?.size > form.dataset.maxFile) {
      file.value = "";
      toast(`O arquivo passa de ${form.dataset.maxFile / 2 ** 20} MB.`, "bad");
    }
    const label = { textContent: `${chosen?.name} ✕`, hidden: !file.files.length };
    Object.assign(document.getElementById("attached"), label);
  }

  // Not fetch, which tells nothing of an upload's progress.
  function post(body) {
    const request = new XMLHttpRequest();
    request.open("POST", form.action);
    request.responseType = "json";
    for (const header of Object.entries(live.headers)) request.setRequestHeader(...header);
    if (body.get("arquivo")?.name) showUpload(request, body.get("arquivo").name);
    return new Promise((resolve) => {
      request.onloadend = () => resolve(request);
      request.send(body);
    });
  }

  function showUpload(request, name) {
    const [label, bar, cancel] = upload.children;
    label.textContent = `Enviando ${name}`;
    bar.removeAttribute("value");
    upload.hidden = cancel.disabled = false;
    request.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / total);
    request.upload.onload = () => (cancel.disabled = true);
    cancel.onclick = () => ((request.cancelled = true), request.abort());
    request.addEventListener("loadend", () => (upload.hidden = true));
  }

  async function send(body) {
    const { status, response, cancelled } = await post(body);
    unfinished -= 1;
    if (status === 200 && response) {
      const moved = new URL(response.location, location).pathname !== location.pathname;
      if (moved) next ??= () => location.assign(response.location);
    } else {
      // With no answer it may have arrived. Under the same token, the same text is not sent again.
      if (token && !response) token.value = body.get("envio");
      next = null;
      refused(body, response?.detail ?? TROUBLE[cancelled ? "cancelled" : status] ?? TROUBLE.silence);
    }
    wall.scrollTop = wall.scrollHeight;
    live.refresh();
    if (unfinished || !next) return;
    const go = next;
    next = null;
    go();
  }

  // Leaving the page would cut a send short, so a link or a button waits for it.
  function afterSending(event, go) {
    if (!unfinished || event.defaultPrevented) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    next = go;
    toast("Terminando de enviar. Em seguida, continuamos.");
  }
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target])");
    if (link && !event.ctrlKey && !event.metaKey) afterSending(event, () => location.assign(link.href));
  });
  window.addEventListener("submit", (event) => {
    const { target, submitter } = event;
    if (target === form) return;
    // A live update may have replaced the form by then.
    afterSending(event, () => {
      if (!target.isConnected) document.body.append(Object.assign(target, { hidden: true }));
      target.requestSubmit(submitter);
    });
  }, true);
  window.addEventListener("beforeunload", (event) => (unfinished || file?.files.length) && event.preventDefault());

  function refused(body, why) {
    if (body.get("modo") === "nota") form.elements.modo.value = "nota";
    write([body.get("texto"), box.value].filter(Boolean).join("\n"));
    if (body.get("arquivo")?.name) {
      const files = new DataTransfer();
      files.items.add(body.get("arquivo"));
      file.files = files.files;
      showFile();
    }
    toast(why, "bad");
  }

  // The box empties at once, so that the next line can be typed and nothing is sent twice.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!box.value.trim() && !file?.files.length) return;
    const body = new FormData(form);
    if (token) token.value = newToken();
    write("");
    if (file) (file.value = ""), showFile();
    unfinished += 1;
    sending = sending.then(() => send(body));
    box.focus();
  });

  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const offered = () => (!canned || canned.hidden ? [] : [...canned.querySelectorAll("button:not([hidden])")]);

  function offer(query) {
    if (!canned) return;
    canned.hidden = query === null;
    for (const reply of canned.querySelectorAll("button")) {
      reply.hidden = !plain(reply.textContent).includes(plain(query ?? ""));
    }
    if (query && !offered().length) canned.hidden = true;
    point(0);
  }

  function point(at) {
    offered().forEach((reply, index) => reply.classList.toggle("chosen", index === at));
    offered()[at]?.scrollIntoView({ block: "nearest" });
  }

  box.addEventListener("input", () => {
    write(box.value);
    offer(box.value.startsWith("/") ? box.value.slice(1) : null);
  });

  box.addEventListener("keydown", (event) => {
    const replies = offered();
    const at = replies.findIndex((reply) => reply.matches(".chosen"));
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // A phone's keyboard has no Shift+Enter, so there Enter breaks the line.
    const enter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (event.key === "Escape") canned && !canned.hidden ? offer(null) : box.blur();
    else if (step && replies.length) point((at + step + replies.length) % replies.length);
    else if (enter && replies.length) replies[at].click();
    else if (enter && !matchMedia("(pointer: coarse)").matches) form.requestSubmit();
    else return;
    event.preventDefault();
  });

  document.addEventListener("click", ({ target }) => {
    const reply = target.closest("[data-text]");
    const said = target.closest("[data-say]");
    if (reply) write([box.value.startsWith("/") ? "" : box.value, reply.dataset.text].filter(Boolean).join(" "));
    if (said) write(said.dataset.say), form.requestSubmit();
    if (target.closest("#attached")) (file.value = ""), showFile();
    if (target.name === "modo") write(box.value);
    if (reply || target.name === "modo" || target.closest("#show-canned")) box.focus();
    if (target !== box) offer(target.closest("#show-canned") && canned.hidden ? "" : null);
  });

  file?.addEventListener("change", showFile);
  box.addEventListener("paste", ({ clipboardData }) => {
    // Text copied from a spreadsheet also comes as a picture.
    if (!file || !clipboardData.files.length || clipboardData.getData("text")) return;
    file.files = clipboardData.files;
    showFile();
  });

  document.addEventListener("live:before", () => {
    atTheEnd = wall.scrollHeight - wall.scrollTop - wall.clientHeight < 80;
  });
  document.addEventListener("live:after", () => atTheEnd && (wall.scrollTop = wall.scrollHeight));

  const draft = JSON.parse(sessionStorage.getItem(draftKey));
  if (draft?.mode) form.elements.modo.value = draft.mode;
  write(draft?.text ?? box.value);
  wall.scrollTop = wall.scrollHeight;
})();
