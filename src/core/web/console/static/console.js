// What every page has: confirmations, dialogs, toasts and forms that send themselves.
"use strict";

function toast(text, tone = "") {
  const note = Object.assign(document.createElement("p"), { className: `toast ${tone}`, textContent: text });
  note.setAttribute("role", tone === "bad" ? "alert" : "status");
  document.getElementById("toasts").replaceChildren(note);
}

document.addEventListener("animationend", ({ target }) => target.matches(".toast") && target.remove());

document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  },
  true,
);

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit]")) target.form.requestSubmit();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-back]")) history.back();
  document.getElementById(target.closest("[data-open]")?.dataset.open)?.showModal();
  target.closest("[data-close]")?.closest("dialog").close();
  target.closest(".toast")?.remove();
});
