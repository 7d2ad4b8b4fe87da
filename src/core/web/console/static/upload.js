// Says that a file is on its way, and stops one that is too large before it is sent.
"use strict";

(() => {
  const form = document.getElementById("upload");
  const [file, status] = [form.elements.arquivo, form.querySelector("[role=status]")];
  const [limit, idle] = [file.dataset.megabytes, status.textContent];
  file.addEventListener("change", () => {
    const isLarge = file.files[0]?.size > limit * 2 ** 20;
    file.setCustomValidity(isLarge ? `O arquivo passa do limite de ${limit} MB. Divida-o ou tire as imagens.` : "");
    if (isLarge) file.reportValidity();
  });
  form.addEventListener("submit", (event) => {
    if (status.textContent !== idle) event.preventDefault();
    status.textContent = "Enviando e lendo o arquivo…";
  });
  window.addEventListener("pageshow", () => (status.textContent = idle));
})();
