// The desk's shortcuts. Beside a reply box any letter may begin a sentence, so there a letter only
// points at its button, Enter presses it, and more typing puts all the letters in the box.
"use strict";

(() => {
  const box = document.getElementById("composer")?.elements.texto;
  let pointed = ""; // The letters that have moved the focus so far.

  function point(control, letter) {
    control?.focus();
    pointed += letter;
  }

  function neighbour(step) {
    const entries = [...document.querySelectorAll(".entry")];
    const focused = entries.indexOf(document.activeElement);
    const at = focused < 0 ? entries.findIndex((entry) => entry.hasAttribute("aria-current")) : focused;
    return entries[at < 0 ? 0 : at + step] ?? entries[at];
  }

  function type() {
    box.focus();
    box.setRangeText(pointed, box.value.length, box.value.length, "end");
    pointed = "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key === "Escape" && target.matches("input")) target.blur();
    const inField = target.matches("input:not([type=radio], [type=file]), textarea, select") || target.closest("dialog");
    const command = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (inField || command || !event.key || ["Shift", "CapsLock", "AltGraph"].includes(event.key)) return;
    if (event.key === "Enter" && target.matches("[type=radio]")) return event.preventDefault(), target.click();
    // An accent comes as a dead key, before its letter.
    if (event.key.length > 1 && event.key !== "Dead") return void (pointed = "");
    const key = event.key.toLowerCase();
    const step = { j: 1, k: -1 }[key];
    const control = [...document.querySelectorAll("[data-key]")].find((item) => item.dataset.key === key);
    const walking = /^[jk]*$/i.test(pointed);
    if (step && (walking || !box)) point(neighbour(step), event.key);
    else if (box && (pointed ? !(walking && control && "/?".includes(key)) : !control && key !== " ")) return type();
    else if (!control || event.repeat) return;
    else if (control.matches("[type=search]")) (pointed = ""), control.focus();
    else if (box && key !== "?") point(control, event.key);
    else control.click();
    event.preventDefault();
  });

  // Some keyboards hand over an accented letter with no key press.
  box?.addEventListener("beforeinput", () => pointed && type());
  document.addEventListener("click", () => (pointed = ""));
})();
