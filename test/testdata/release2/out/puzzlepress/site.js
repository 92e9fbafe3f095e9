// @ts-check
// What every page gains from a script: figures enlarge in place, wide tables say that
// they scroll, paper gets what fits it, and the contents mark the section in view.
// The pages need none of it to be read.
(() => {
  /** @type {{enlarge: string, enlarged: string, close: string, scroll: string}} */
  const words = Reflect.get(window, "puzzlepressSiteWords");

  /** @param {HTMLImageElement} image */
  function enlarge(image) {
    const large = new Image();
    large.src = image.currentSrc || image.src;
    large.alt = image.alt;
    // Fill the window, but never show less than half as much again as the page does: a phone then pans.
    const shape = image.width / image.height;
    const fitted = Math.min(innerWidth - 48, (innerHeight - 32) * shape);
    large.style.width = `${Math.max(fitted, image.width * (innerWidth < 600 ? 2.5 : 1.5))}px`;

    const pane = document.createElement("div");
    pane.tabIndex = 0;
    pane.append(large);
    const close = document.createElement("button");
    close.textContent = words.close;
    const dialog = document.createElement("dialog");
    dialog.className = "enlarged";
    dialog.setAttribute("aria-label", words.enlarged);
    dialog.append(pane, close);
    dialog.addEventListener("click", () => dialog.close());
    // The enlarged figure is a step in the history, so that Back closes it and stays on the page.
    history.pushState({ enlarged: true }, "");
    const leave = () => dialog.close();
    addEventListener("popstate", leave, { once: true });
    dialog.addEventListener("close", () => {
      removeEventListener("popstate", leave);
      dialog.remove();
      if (history.state?.enlarged) {
        history.back();
      }
    });
    document.body.append(dialog);
    dialog.showModal();
  }

  for (const link of document.querySelectorAll("a.zoom")) {
    link.setAttribute("data-hint", words.enlarge);
  }

  document.addEventListener("click", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    const image = event.target instanceof Element && event.target.closest("a.zoom")?.querySelector("img");
    if (image && !modified) {
      event.preventDefault();
      enlarge(image);
    }
  });

  /** @param {Element} scroller */
  function showScrolling(scroller) {
    const hint = document.createElement("p");
    hint.className = "scroll-hint";
    hint.textContent = words.scroll;
    hint.hidden = true;
    scroller.before(hint);
    new ResizeObserver(() => {
      const scrolls = scroller.scrollWidth > scroller.clientWidth + 1;
      const first = scroller.querySelector("th, td")?.clientWidth ?? 0;
      hint.hidden = !scrolls;
      scroller.classList.toggle("pinned", scrolls && first < 0.45 * scroller.clientWidth);
    }).observe(scroller);
  }
  document.querySelectorAll(".scroll").forEach(showScrolling);

  // Paper gets each figure's light, full-width picture. A browser prints at once, so that must have loaded beforehand.
  /** @type {Map<HTMLImageElement, HTMLImageElement>} */
  const forPaper = new Map();
  for (const image of /** @type {NodeListOf<HTMLImageElement>} */ (document.querySelectorAll("picture:has(source[media]) img"))) {
    const fetchForPaper = () => {
      const own = image.parentElement?.querySelector('source[media="print"]')?.getAttribute("srcset");
      if ((own || image.currentSrc !== image.src) && !forPaper.has(image)) {
        forPaper.set(image, Object.assign(new Image(), { fetchPriority: "low", srcset: own || image.srcset, src: image.src }));
      }
    };
    image.addEventListener("load", fetchForPaper);
    if (image.complete) {
      fetchForPaper();
    }
  }
  for (const source of document.querySelectorAll("picture source")) {
    const media = source.getAttribute("media") ?? "";
    if (media === "print" || /^(?!not).*(?:dark|max-width)/.test(media)) {
      addEventListener("beforeprint", () => source.setAttribute("media", media === "print" ? "all" : "not all"));
      addEventListener("afterprint", () => source.setAttribute("media", media));
    }
  }

  addEventListener("afterprint", () => document.body.classList.remove("printing"));
  addEventListener("beforeprint", () => {
    document.body.classList.add("printing");
    const paperWidth = 620; // A4, inside its margins
    for (const wide of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("table, .math.display"))) {
      const { width, maxWidth } = wide.style;
      Object.assign(wide.style, { width: "min-content", maxWidth: "none" });
      const least = wide.scrollWidth;
      Object.assign(wide.style, { width, maxWidth });
      wide.style.setProperty("--print-scale", String(Math.min(1, paperWidth / least)));
    }
  });

  const menu = document.querySelector(".masthead .menu");
  if (menu instanceof HTMLDetailsElement) {
    addEventListener("click", (event) => (menu.open &&= event.composedPath().includes(menu)));
    addEventListener("keydown", (event) => (menu.open &&= event.key !== "Escape"));
  }

  /** @param {HTMLDetailsElement} contents */
  function follow(contents) {
    const beside = matchMedia("(min-width: 75rem)");
    const fold = () => (contents.open = beside.matches);
    beside.addEventListener("change", fold);
    fold();
    contents.dataset.ready = "";

    const entries = [...contents.querySelectorAll("a")].map((link) => ({
      link,
      heading: document.getElementById(decodeURIComponent(link.hash.slice(1))),
    }));
    const mark = () => {
      const passed = entries.filter(({ heading }) => heading && heading.getBoundingClientRect().top < innerHeight / 3);
      for (const { link } of entries) {
        link.ariaCurrent = link === passed.at(-1)?.link ? "location" : null;
      }
    };
    addEventListener("scroll", mark, { passive: true });
    mark();
  }

  const contents = document.querySelector(".contents details");
  if (contents instanceof HTMLDetailsElement) {
    follow(contents);
  }
})();
