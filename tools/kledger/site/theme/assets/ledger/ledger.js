// Conveniences on pages that are whole without them: theme, sorting, filtering.
(() => {
  const page = document.documentElement;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const remembered = (action) => {
    try { return action(localStorage); } catch { return null; } // Storage can be switched off.
  };
  page.dataset.theme = remembered((storage) => storage.getItem("kledger-theme")) ?? "";

  function addThemeSwitch() {
    const button = make("button", { type: "button", textContent: "◐", ariaLabel: "Switch between light and dark" });
    button.onclick = () => {
      const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      page.dataset.theme = (page.dataset.theme || system) === "dark" ? "light" : "dark";
      remembered((storage) => storage.setItem("kledger-theme", page.dataset.theme));
    };
    document.querySelector(".kl-top").append(button);
  }

  const natural = new Intl.Collator("en", { numeric: true }).compare;
  function compareCells(a, b) {
    const [x, y] = [a, b].map((cell) =>
      parseFloat(cell.dataset.v ?? (cell.matches(".n") ? cell.textContent.replaceAll(",", "") : "")));
    if (isNaN(x) && isNaN(y)) return natural(a.textContent, b.textContent);
    return isNaN(x) - isNaN(y) || x - y;
  }

  function makeSortable(table) {
    const body = table.tBodies[0];
    const headings = all("thead th", table);
    headings.forEach((heading, column) => {
      const button = make("button", { type: "button" });
      button.append(...heading.childNodes);
      heading.append(button);
      button.onclick = () => {
        const sign = heading.ariaSort === "ascending" ? -1 : 1;
        headings.forEach((other) => other.removeAttribute("aria-sort"));
        heading.ariaSort = sign > 0 ? "ascending" : "descending";
        body.append(...[...body.rows].sort((a, b) => sign * compareCells(a.cells[column], b.cells[column])));
      };
    });
  }

  function addFilter(before, rows, afterwards = () => {}) {
    const input = make("input", { type: "search", className: "filter", placeholder: "Filter rows", ariaLabel: "Filter rows" });
    const status = make("span", { className: "dim", role: "status" });
    const plain = (text) => text.toLowerCase().replace(/[-_]/g, "");
    const textOf = (row) =>
      plain([row.textContent, row.dataset.words, row.closest("section")?.dataset.words].join(" "));
    input.oninput = () => {
      const words = plain(input.value).split(/\s+/);
      for (const row of rows) row.hidden = !words.every((word) => textOf(row).includes(word));
      const left = rows.filter((row) => !row.hidden).length;
      status.textContent = !left ? "No row on this page matches." : left < rows.length ? `${left} of ${rows.length} rows` : "";
      history.replaceState({ ...history.state, [key]: input.value }, "");
      afterwards();
    };
    before.before(input, status);
    // Back makes the page anew, and the browser does not restore a box that a script made.
    const key = `filter-${all(".filter").indexOf(input)}`;
    if ((input.value = history.state?.[key] ?? "")) input.oninput();
  }

  addEventListener("DOMContentLoaded", () => {
    addThemeSwitch();
    for (const table of all("table.sort")) {
      const rows = [...table.tBodies[0].rows];
      if (rows.length > 1) makeSortable(table);
      if (rows.length > 8 && !table.closest("[data-filter]")) addFilter(table.parentElement, rows);
    }
    for (const group of all("[data-filter]")) {
      addFilter(group, all("tbody tr", group), () => {
        for (const section of group.children) section.hidden = !section.querySelector("tbody tr:not([hidden])");
      });
    }
    for (const box of all(".scroll, .md-typeset table")) {
      if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    }
    for (const home of all("[data-site]")) home.textContent = new URL(home.dataset.site, location.href);
    if (document.getElementById("setup")) import("./run.js").then((script) => script.completeRunPage());
  });
})();
