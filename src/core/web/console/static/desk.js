// The desk's sound switch, its place in the list, and which message its operator has had time to read.
"use strict";

(() => {
  const list = document.getElementById("list-body");
  const sound = document.getElementById("sound");

  const showSound = () => sound.setAttribute("aria-pressed", !localStorage.getItem("muted"));
  sound.addEventListener("click", () => {
    localStorage.getItem("muted") ? localStorage.removeItem("muted") : localStorage.setItem("muted", "1");
    showSound();
  });
  showSound();

  const place = `list:${location.search.replace(/[?&]mostrar=\d+/, "")}`;
  list.scrollTop = sessionStorage.getItem(place) ?? 0;
  list.addEventListener("scrollend", () => sessionStorage.setItem(place, list.scrollTop));
  document.querySelector(".entry[aria-current]")?.scrollIntoView({ block: "nearest" });

  // A message that came up under the pointer, or below what is on screen, has not been read.
  const TO_READ_MS = 2500;
  const wall = document.getElementById("wall");
  const newest = () => Number(document.getElementById("talk-head")?.dataset.seen);
  let read = newest();
  let arrived = { id: read, at: -Infinity };
  document.addEventListener("live:after", () => {
    if (!wall || newest() === arrived.id) return;
    catchUp();
    arrived = { id: newest(), at: performance.now() };
  });
  function catchUp() {
    const bubble = document.getElementById(`m${arrived.id}`);
    const shown = !bubble || bubble.getBoundingClientRect().top < wall.getBoundingClientRect().bottom;
    if (shown && performance.now() - arrived.at > TO_READ_MS) read = arrived.id;
  }
  document.addEventListener("submit", ({ target }) => {
    if (target.id === "composer") read = arrived.id;
    const { visto } = target.elements;
    if (visto) catchUp(), (visto.value = Math.min(visto.value, read));
  });

  // In a conversation of their own an operator types at once.
  if (document.querySelector("[data-mine]") && !matchMedia("(pointer: coarse)").matches) {
    document.getElementById("composer").elements.texto.focus();
  }
})();
