// Conveniences on pages that are whole without them: theme, sorting, filtering, skipping.
(() => {
  const page = document.documentElement;
  const home = new URL("../../", document.currentScript.src);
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

  function sort(table) {
    const [body, heading] = [table.tBodies[0], table.querySelector("[aria-sort]")];
    if (!heading) return;
    const [column, sign] = [heading.cellIndex, heading.ariaSort === "ascending" ? 1 : -1];
    body.append(...[...body.rows].sort((a, b) => sign * compareCells(a.cells[column], b.cells[column])));
  }

  function makeSortable(table, clicked) {
    const headings = all("thead th", table);
    for (const heading of headings) {
      const button = make("button", { type: "button" });
      button.append(...heading.childNodes);
      heading.append(button);
      button.onclick = () => {
        const order = heading.ariaSort === "ascending" ? "descending" : "ascending";
        for (const other of headings) other.ariaSort = other === heading ? order : null;
        sort(table);
        clicked.push(all("th button").indexOf(button));
      };
    }
  }

  // Each row has a link, so Tab alone would take a press for each.
  function addSkip(list) {
    const [skip, end] = [make("button", { type: "button", className: "skip", textContent: "Skip the rows" }), make("span", { tabIndex: -1 })];
    skip.onclick = () => end.focus();
    list.before(skip);
    list.after(end);
  }

  function addSkipToCode() {
    const code = all("main :is(summary, h2, h3)").find(({ textContent }) => textContent === "Install and call");
    if (!code) return;
    const skip = make("a", { href: "#main", className: "skip", textContent: "Skip to “Install and call”" });
    skip.onclick = (event) => {
      event.preventDefault();
      if (code.matches("summary")) code.parentElement.open = true;
      else code.tabIndex = -1;
      code.focus();
    };
    document.querySelector(".kl-top .skip").after(skip);
  }

  let rowReader;
  function addFilter(list) {
    const input = make("input", { type: "search", className: "filter", placeholder: "Filter rows", ariaLabel: "Filter rows" });
    const status = make("span", { className: "dim", role: "status" });
    const own = all("tbody tr", list);
    let others;
    function show(rows, keeps) {
      rows.forEach((row, at) => { row.hidden = !keeps[at]; });
      for (const section of all("section", list)) section.hidden = !section.querySelector("tbody tr:not([hidden])");
    }
    input.oninput = async () => {
      const query = input.value;
      try {
        const { RowReader, addOtherPages } = await import("./filter.js");
        rowReader ??= RowReader.load().catch((fault) => { rowReader = null; throw fault; });
        others ??= list.matches("[data-paged]") ? addOtherPages(list).catch((fault) => { others = null; throw fault; }) : [];
        const [reader, more] = await Promise.all([rowReader, others]);
        if (query !== input.value) return;
        const rows = [...own, ...more];
        const { keeps, corrections } = query.trim() ? reader.filter(query, rows) : { keeps: own.map(() => true), corrections: [] };
        show(rows, keeps);
        if (more.length) all("table", list).forEach(sort);
        const left = keeps.filter(Boolean).length;
        const search = make("a", { href: `${home}search/?${new URLSearchParams({ q: query })}`, textContent: "Search all results" });
        const count = left ? [`${left} of ${rows.length} rows${more.length ? ", from all pages" : ""}`] : ["No row matches. ", search];
        status.replaceChildren(...[...corrections].map(([typed, better]) => `Read “${typed}” as “${better}”. `), ...(query.trim() ? count : []));
      } catch (fault) {
        status.textContent = `Not filtered: ${fault.message}.`;
      }
    };
    list.before(input, status);
    addSkip(list);
    return input;
  }

  // Back makes the page anew, and a browser restores nothing that a script did.
  async function keepForBack(filters, clicked) {
    const [boxes, folds, left] = [all(".scroll"), all("details"), history.state];
    const links = () => all("main a[href]");
    if (left?.clicked) {
      const buttons = all("th button");
      for (const at of left.clicked) buttons[at]?.onclick();
      folds.forEach((fold, at) => { fold.open = left.open.includes(at); });
      await Promise.all(filters.map((input, at) => (input.value = left.queries[at] ?? "") && input.oninput()));
      links()[left.focus]?.focus({ preventScroll: true });
      left.places.forEach((place, at) => boxes[at]?.scrollTo(...place));
      scrollTo(0, left.top);
    }
    const remember = () => history.replaceState({
      clicked,
      queries: filters.map(({ value }) => value),
      open: folds.flatMap(({ open }, at) => (open ? [at] : [])),
      places: boxes.map((box) => [box.scrollLeft, box.scrollTop]),
      focus: links().indexOf(document.activeElement),
      top: scrollY,
    }, "");
    let timer;
    const rememberSoon = () => { clearTimeout(timer); timer = setTimeout(remember, 400); };
    for (const change of ["scroll", "input", "toggle"]) addEventListener(change, rememberSoon, true);
    for (const leaving of ["click", "submit"]) addEventListener(leaving, remember);
  }

  addEventListener("DOMContentLoaded", () => {
    addThemeSwitch();
    addSkipToCode();
    const [tables, clicked] = [all("table.sort"), []];
    for (const table of tables) if (table.tBodies[0].rows.length > 1) makeSortable(table, clicked);
    const long = tables.filter((table) => table.tBodies[0].rows.length > 8 && !table.closest("[data-filter]"));
    const filters = [...long.map((table) => table.parentElement), ...all("[data-filter]")].map(addFilter);
    for (const box of all(".scroll, .md-typeset table")) {
      if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    }
    for (const place of all("[data-site]")) place.textContent = new URL(place.dataset.site, location.href);
    if (tables.length) keepForBack(filters, clicked);
    if (document.getElementById("setup")) import("./run.js").then((script) => script.completeRunPage());
  });
})();
