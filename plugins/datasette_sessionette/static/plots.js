// Puts a chart above a table's or query's rows. The server draws it, from all of the rows.
// Its options are in the fragment, as `#g.mark=bar&g.x_column=day`.
(() => {
  const preset = document.currentScript.dataset.preset;
  const panel = document.createElement("details");
  panel.className = "plot-panel";
  panel.innerHTML = "<summary>Chart</summary><div></div>";
  const body = panel.lastChild;
  const chosen = () => (/^#(.*&)?g\./.test(location.hash) ? location.hash.slice(1) : "");
  // A chart that was only unfolded is not in the fragment yet.
  const toKeep = () => chosen() || (panel.open && !preset ? "g.mark=bar" : "");
  let latest;

  function address() {
    const url = new URL(location.pathname + ".chart" + location.search, location);
    for (const name of ["_next", "_size", "_labels", "_label"]) url.searchParams.delete(name);
    url.searchParams.set("_extra", "query");
    url.searchParams.set("_chart", chosen() || preset);
    return url;
  }

  async function draw() {
    const request = (latest = fetch(address()));
    panel.ariaBusy = "true";
    const response = await request.catch(() => null);
    const markup = response?.ok && !response.redirected && (await response.text());
    if (request !== latest) return;
    const focused = body.querySelector(":focus")?.name;
    body.innerHTML = markup || '<p class="problem" role="alert">The chart could not be loaded.</p>';
    body.querySelector("form")?.elements[focused]?.focus();
    panel.ariaBusy = "false";
  }

  function followAddress() {
    if (panel.open) draw();
    else panel.open = Boolean(chosen() || preset);
  }

  panel.addEventListener("toggle", () => panel.open && draw());
  panel.addEventListener("change", ({ target }) => {
    const options = new URLSearchParams(new FormData(target.form));
    // The server guesses the type of a column that has just been chosen.
    if (target.name.endsWith("_column")) options.delete(target.name.replace("_column", "_type"));
    location.hash = new URLSearchParams([...options].filter(([, value]) => value));
  });
  addEventListener("hashchange", followAddress);

  // Running the SQL again, filtering and paging all keep the chart.
  addEventListener("submit", ({ target }) => {
    if (toKeep() && target.matches(".sql, .filters")) {
      target.setAttribute("action", `${target.getAttribute("action").split("#")[0]}#${toKeep()}`);
    }
  });
  addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]");
    if (!link || link.getAttribute("href").startsWith("#")) return;
    if (link.matches(".stored-query-edit-sql")) link.hash = toKeep() || preset;
    else if (toKeep() && link.pathname === location.pathname) link.hash = toKeep();
  });

  if (document.querySelector(".table-wrapper tbody tr")) {
    document.querySelector(".facet-results, .table-wrapper").before(panel);
    followAddress();
  }
})();
