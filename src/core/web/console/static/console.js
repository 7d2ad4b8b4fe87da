// What every page has: confirmations, dialogs, toasts and forms that send themselves.
"use strict";

function toast(text, tone = "") {
  const note = Object.assign(document.createElement("p"), { className: `toast ${tone}`, textContent: text });
  note.setAttribute("role", tone === "bad" ? "alert" : "status");
  document.getElementById("toasts").replaceChildren(note);
}

const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A page that Back brings out of memory is a new visit, so its buttons are no repeat of the last one's.
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  const token = (document.querySelector("meta[name=submission]").content = newToken());
  for (const field of document.getElementsByName("envio")) field.value = token;
});

document.addEventListener("animationend", ({ target }) => target.matches(".toast") && target.remove());

document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  },
  true,
);

// On a fast link a double click's second half lands on the next page, whose forms have a new token.
document.addEventListener(
  "click",
  (event) => event.detail > 1 && event.target.closest("button")?.type === "submit" && event.preventDefault(),
  true,
);

// A dialog that is opened again shows what is saved.
document.addEventListener("close", ({ target }) => target.querySelectorAll("form").forEach((form) => form.reset()), true);

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit]")) target.form.requestSubmit();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-back]")) history.back();
  document.getElementById(target.closest("[data-open]")?.dataset.open)?.showModal();
  target.closest("[data-close]")?.closest("dialog").close();
  target.closest(".toast")?.remove();
  const preset = target.closest("[data-fill]");
  const field = preset?.form.elements[preset.dataset.fill];
  if (field) (field.value = preset.value), field.dispatchEvent(new Event("input", { bubbles: true }));
});
