// Opens a sample's code under its result. Without this script, the link leads to the file.
addEventListener("click", async (event) => {
  const link = event.target.closest("a.code");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.parentElement.clientWidth < 260) return; // too narrow to read code in
  event.preventDefault();
  const open = link.parentElement.querySelector("pre");
  link.ariaExpanded = String(!open);
  if (open) return open.remove();
  const block = link.parentElement.appendChild(document.createElement("pre"));
  const answer = await fetch(link.href).catch(() => null);
  if (answer?.ok) block.textContent = await answer.text();
  else location.href = link.href;
});
