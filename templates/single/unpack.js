// @ts-check
// Puts back the pictures that an HTML file keeps compressed: dark and narrow variants, and slides.
(async () => {
  const bytes = Uint8Array.from(atob(document.currentScript?.dataset.pack ?? ""), (letter) => letter.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type { {outlines: string[], lines: string[], pictures: number[][]} } */
  const { outlines, lines, pictures } = await new Response(unzipped).json();

  /** @param {ParentNode} root */
  function fill(root) {
    for (const element of root.querySelectorAll("[data-packed]")) {
      // Text and the numbers of outlines alternate between the marks.
      const parts = pictures[Number(element.getAttribute("data-packed"))].map((line) => lines[line]).join("").split("\x01");
      const svg = parts.map((part, i) => (i % 2 ? outlines[Number(part)] : part)).join("");
      element.setAttribute(element.localName === "img" ? "src" : "srcset", `data:image/svg+xml,${encodeURIComponent(svg)}`);
      element.removeAttribute("data-packed");
    }
    root.querySelectorAll("template").forEach((template) => fill(template.content));
  }
  fill(document);
})();
