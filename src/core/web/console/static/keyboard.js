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

  function type(alreadyIn = "") {
    box.focus();
    box.setRangeText(pointed + alreadyIn, box.selectionEnd - alreadyIn.length, box.selectionEnd, "end");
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
    if (event.key === "Escape" && pointed) target.blur();
    // An accent comes as a dead key, before its letter.
    const writes = event.key.length === 1 || event.key === "Dead" || (pointed && event.key === "Backspace");
    if (!writes) return void (pointed = "");
    const key = event.key.toLowerCase();
    const step = { j: 1, k: -1 }[key];
    const control = [...document.querySelectorAll("[data-key]")].find((item) => item.dataset.key === key);
    const walking = !box || /^[jk]*$/i.test(pointed);
    const typing = box && (pointed || (!control && key !== " "));
    if (step && walking) point(neighbour(step), event.key);
    else if (typing) return type();
    else if (!control || event.repeat) return;
    else if (control.matches("[type=search]")) control.focus();
    else if (box && key !== "?") point(control, event.key);
    else control.click();
    event.preventDefault();
  });

  // Some keyboards hand over an accented letter with no key press.
  box?.addEventListener("input", ({ data }) => pointed && data && type(data));
  document.addEventListener("click", () => (pointed = ""));
})();
