// What is typed in a form that has a version is kept, with that version, until it is saved or discarded.
"use strict";

(() => {
  const page = document.currentScript.dataset;
  const forms = () => [...document.forms].filter((form) => form.querySelector("input[name=versao]"));
  const keyOf = (form) => `form:${page.operator}:${form.getAttribute("action")}:${form.id}`;
  const load = (key) => JSON.parse(sessionStorage.getItem(key));
  const save = (key, value) => sessionStorage.setItem(key, JSON.stringify(value));
  const version = (form) => form.querySelector("input[name=versao]");
  const property = (control) => (control.matches("[type=checkbox], [type=radio]") ? "checked" : "value");
  const served = new WeakMap();

  function controls(form) {
    const typed = "input:not([type=hidden], [type=password], [type=file]), textarea, select";
    const seen = {};
    return [...form.elements].filter((control) => control.name && control.matches(typed)).map((control) => {
      const name = property(control) === "checked" ? `${control.name}=${control.value}` : control.name;
      return [`${name}:${(seen[name] = (seen[name] ?? 0) + 1)}`, control];
    });
  }

  function remember({ target }) {
    const { form } = target;
    if (!forms().includes(form)) return;
    const draft = load(keyOf(form)) ?? { version: version(form).value, values: {} };
    for (const [key, control] of controls(form)) {
      const touched = control === target || (control.type === "radio" && control.name === target.name);
      if (touched) draft.values[key] = control[property(control)];
    }
    save(keyOf(form), draft);
  }

  function restore(form) {
    // The browser would put old text back under the page's new version.
    form.setAttribute("autocomplete", "off");
    const draft = load(keyOf(form));
    if (!draft || served.has(form)) return;
    const changed = controls(form).filter(([key, control]) => key in draft.values && draft.values[key] !== control[property(control)]);
    if (!changed.length && !("refused" in page)) return sessionStorage.removeItem(keyOf(form));
    served.set(form, version(form).value);
    version(form).value = draft.version ??= version(form).value;
    save(keyOf(form), draft);
    for (const [key, control] of changed) control[property(control)] = draft.values[key];
    if (!changed.length) return;
    const note = Object.assign(document.createElement("p"), { className: "banner warn row spread draft", textContent: "O que você digitou aqui ainda não foi salvo." });
    note.append(Object.assign(document.createElement("button"), { className: "button small", type: "reset", textContent: "Descartar" }));
    form.prepend(note);
    for (let outer = form; (outer = outer.parentElement?.closest("details")); ) outer.open = true;
  }

  function discard(form) {
    sessionStorage.removeItem(keyOf(form));
    version(form).value = served.get(form) ?? version(form).value;
    form.querySelector(".draft")?.remove();
  }

  function settle(sent) {
    const draft = load(sent.key);
    const redirected = performance.getEntriesByType("navigation")[0]?.redirectCount > 0;
    if (!("refused" in page)) return redirected && sessionStorage.removeItem(sent.key);
    // Whoever has been told of a colleague's change may now send over it.
    if (draft && (page.version || redirected)) save(sent.key, { ...draft, version: page.version || null });
    // Back must find the form here, and not a request to send it again.
    if (!redirected && forms().some((form) => keyOf(form) === sent.key)) history.replaceState(null, "", sent.from);
  }

  document.addEventListener("input", remember);
  document.addEventListener("reset", ({ target }) => forms().includes(target) && discard(target));
  document.addEventListener("live:after", () => forms().forEach(restore));
  window.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!defaultPrevented && forms().includes(target)) save("sent", { key: keyOf(target), from: location.href });
  });

  const sent = load("sent");
  sessionStorage.removeItem("sent");
  if (sent) settle(sent);
  forms().forEach(restore);
})();
