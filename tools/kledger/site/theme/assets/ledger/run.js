// Completes a run's page with what it shares with other runs, and with the fields of its JSON.
// Each is stored once, and without this script a link leads to it.
const TEX = { "\\": "\\textbackslash{}", "^": "\\textasciicircum{}", "~": "\\textasciitilde{}", "{": "\\textbraceleft{}", "}": "\\textbraceright{}" };
const tex = (text) => text.replace(/[\\^~{}#$%&_]/g, (sign) => TEX[sign] ?? `\\${sign}`);
const isMap = (value) => value?.constructor === Object;
const inKeyOrder = (_, value) => (isMap(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value);

async function read(link) {
  const reply = await fetch(link.href);
  if (!reply.ok) throw new Error(`${link.href} answered ${reply.status}`);
  return reply.text();
}

function fieldsOf({ digest, comparisonKey, manifest }, { siteUrl, siteName }) {
  const short = digest.slice(7, 19);
  const citation = `@misc{run-${short},
title = {${tex(document.querySelector("h1").textContent)}},
howpublished = {${tex(siteName)}},
url = {${siteUrl ? `${siteUrl}runs/${digest.slice(7)}/` : location.origin + location.pathname}},
note = {Digest ${digest}},
urldate = {${new Date().toLocaleDateString("sv")}}
}`;
  const { spec, metadata } = manifest;
  return { ...spec, ...spec.sourceNative, name: metadata.name, digest, short, comparisonKey, citation, manifest: JSON.stringify(manifest, inKeyOrder, 2) };
}

export async function completeRunPage() {
  const [setupLink, jsonLink, record] = ["setup", "json", "record"].map((id) => document.getElementById(id));
  const [html, json] = await Promise.all([read(setupLink), read(jsonLink)]);
  // A setup's page is as deep as a run's, so its links hold here.
  const setup = new DOMParser().parseFromString(html, "text/html");
  const { content, dataset } = setup.querySelector("template");
  const fields = fieldsOf(JSON.parse(json), dataset);
  for (const place of content.querySelectorAll("[data-field]")) {
    if (place.dataset.field in fields) place.textContent = fields[place.dataset.field];
    else for (const half of [place.previousElementSibling, place]) half.remove();
  }
  for (const form of setup.querySelectorAll("#forms a")) form.href += `&digest=${fields.digest}`;
  content.append(setup.getElementById("forms") ?? "");
  setupLink.parentElement.replaceWith(content);
  jsonLink.before(Object.assign(document.createElement("a"), { href: "./", textContent: "Permalink" }), " · ");
  record.before(...setup.getElementById("shared").children);
  const table = document.querySelector("main a").cloneNode();
  table.textContent = "See the comparison";
  document.getElementById("compare").append(table);
  const [header, bare] = [setup, document].map((page) => page.querySelector(".kl-top"));
  bare.prepend(header.querySelector(".skip"));
  bare.querySelector(".brand").after(...header.querySelectorAll("nav, form"));
  document.body.append(setup.querySelector(".kl-end"));
}
