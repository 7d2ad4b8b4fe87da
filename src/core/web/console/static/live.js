// Keeps a page current. What is marked data-live is replaced from the server; nothing else is touched.
"use strict";

const live = (() => {
  const POLL_MS = 20_000; // Waits age, and an event can be lost.
  const root = document.querySelector("meta[name=console-root]").content;
  const title = document.title;
  const regions = () => [...document.querySelectorAll("[data-live]")];
  const headers = { "X-CSRF-Token": document.querySelector("meta[name=csrf-token]").content };
  // The server's own last version of each element, since the page's copy changes as it is used.
  const served = new WeakMap();
  const remember = (element) => (served.set(element, element.outerHTML), element);
  let news, running, again;
  let submitted = -Infinity;

  function swap(old, fresh) {
    const inUse = old.closest("dialog[open]");
    if (served.get(old) !== fresh.outerHTML && !inUse) old.replaceWith(remember(fresh));
  }

  // One child at a time, so that a voice note goes on playing while a message arrives.
  function swapChildren(list, fresh) {
    const ids = new Set([...fresh.children].map((child) => child.id));
    for (const child of [...list.children]) if (!ids.has(child.id)) child.remove();
    [...fresh.children].forEach((child, at) => {
      const old = document.getElementById(child.id);
      const wanted = old ?? remember(child);
      if (list.children[at] !== wanted) list.insertBefore(wanted, list.children[at] ?? null);
      if (old) swap(old, child);
    });
  }

  // Only onto the same link or button, never onto whatever took its place.
  function keepFocus() {
    const focused = document.activeElement;
    const anchor = focused.closest("[id]")?.id;
    const named = (element) => `${element.tagName} ${element.pathname ?? element.textContent}`;
    return () => {
      const home = document.getElementById(anchor);
      if (!home || document.activeElement !== document.body) return;
      const same = focused.id ? home : [...home.querySelectorAll("a, button")].find((item) => named(item) === named(focused));
      same?.focus({ preventScroll: true });
    };
  }

  async function ask(address) {
    const response = await fetch(address, {
      headers: { ...headers, "X-Submission": document.querySelector("meta[name=submission]").content },
    });
    // Signed out, or the conversation is gone. The draft is in storage, and the server will say which.
    // But a form of this page may be the cause, and a reload would cancel its answer.
    const answerDue = performance.now() - submitted < POLL_MS * 3;
    if ([401, 404].includes(response.status) && regions().length && !answerDue) location.reload();
    if (!response.ok) throw new Error(response.statusText);
    return response;
  }

  async function reload() {
    const page = new DOMParser().parseFromString(await (await ask(location.href)).text(), "text/html");
    document.dispatchEvent(new Event("live:before"));
    const refocus = keepFocus();
    for (const region of regions()) {
      const fresh = page.getElementById(region.id);
      if (fresh) (region.dataset.live === "children" ? swapChildren : swap)(region, fresh);
    }
    refocus();
    document.dispatchEvent(new Event("live:after"));
  }

  async function count() {
    const before = news;
    news = await (await ask(document.querySelector("[data-news]")?.dataset.news ?? `${root}/novidades`)).json();
    const total = news.pending + news.mine.length;
    document.title = total ? `(${total}) ${title}` : title;
    Object.assign(document.getElementById("waiting-count"), { textContent: total, hidden: !total });
    if (!before) return;
    // Claiming a handoff moves it from one count to the other, and is no news to who did it.
    const written = news.pending >= before.pending && news.mine.some((id) => !before.mine.includes(id));
    const call = news.calls.find((text) => !before.calls.includes(text));
    if (call) toast(call, "main");
    if (call || written || news.newest > before.newest || news.pending > before.pending) chime();
  }

  function chime() {
    // Every open tab hears the same news; one sound is enough.
    if (localStorage.getItem("muted") || Date.now() - localStorage.getItem("chimed") < 2000) return;
    const audio = new AudioContext();
    // It never starts on a page that nobody has touched, and another tab may then make the sound.
    audio.resume().then(() => localStorage.setItem("chimed", Date.now()), () => {});
    [880, 1320].forEach((frequency, at) => {
      const start = at * 0.14;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.35);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.35);
    });
    setTimeout(() => audio.close(), 1000);
  }

  async function refresh() {
    if (running) return void (again = true);
    running = true;
    const failed = await Promise.all([count(), regions().length && !document.hidden && reload()]).then(() => false, () => true);
    document.getElementById("offline")?.toggleAttribute("hidden", !failed);
    running = false;
    if (again) (again = false), refresh();
  }

  function listen(heard) {
    const stream = new EventSource(`${root}/eventos`);
    stream.onmessage = heard;
    stream.onerror = () => {
      heard();
      // The browser tries again after a broken connection, but not after a proxy's error page.
      if (stream.readyState === EventSource.CLOSED) setTimeout(() => listen(heard), POLL_MS / 2);
    };
  }

  for (const region of regions()) [region, ...region.children].forEach(remember);
  // Browsers allow six connections to a host, so the tabs share one stream where they can.
  const tabs = new BroadcastChannel(root);
  tabs.onmessage = refresh;
  const lead = () => new Promise(() => listen(() => (tabs.postMessage(""), refresh())));
  navigator.locks ? navigator.locks.request(root, lead) : lead();
  setInterval(refresh, POLL_MS);
  window.addEventListener("submit", (event) => event.defaultPrevented || (submitted = performance.now()));
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
  return { refresh, headers, root };
})();
