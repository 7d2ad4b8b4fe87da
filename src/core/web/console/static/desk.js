// The desk's keyboard, its sound switch and its place in the list.
"use strict";

(() => {
  const list = document.getElementById("list-body");
  const sound = document.getElementById("sound");

  function move(step) {
    const entries = [...document.querySelectorAll(".entry")];
    const at = entries.findIndex((entry) => entry.hasAttribute("aria-current"));
    entries[at < 0 ? 0 : at + step]?.click();
  }

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key === "Escape" && target.matches("input")) target.blur();
    const typing = target.matches("input:not([type=radio]), textarea, select") || target.closest("dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat || !event.key) return;
    const key = event.key.toLowerCase();
    const control = [...document.querySelectorAll("[data-key]")].find((item) => item.dataset.key === key);
    if (key === "j" || key === "k") move(key === "j" ? 1 : -1);
    // What ends a conversation waits for Enter, in case the operator meant to type.
    else if (control?.matches("[data-careful], [type=search]")) control.focus();
    else if (control) control.click();
    else return;
    event.preventDefault();
  });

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

  // In a conversation of their own an operator types at once, and those letters must not act as shortcuts.
  if (document.querySelector("[data-mine]") && !matchMedia("(pointer: coarse)").matches) {
    document.getElementById("composer").elements.texto.focus();
  }
})();
