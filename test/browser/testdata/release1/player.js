// @ts-check
// The step player: shows a sequence one step at a time, in place of the figure
// that has them all. It never plays until asked to.
(() => {
  const stepMilliseconds = 1100;

  /** @param {HTMLElement} player */
  function start(player) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));
    const scrubber = /** @type {HTMLInputElement} */ (part("input"));
    const slides = [.../** @type {HTMLTemplateElement} */ (part("template")).content.querySelectorAll("picture")];
    const images = slides.map((slide) => /** @type {HTMLImageElement} */ (slide.querySelector("img")));
    const last = slides.length - 1;
    let step = 0;
    let timer = 0;

    /**
     * Slides join the page, and so are downloaded, only when they are near.
     * @param {number} to
     */
    function go(to) {
      step = Math.min(Math.max(to, 0), last);
      const near = slides.slice(Math.max(step - 1, 0), step + 3);
      part(".slides").append(...near.filter((slide) => !slide.isConnected));
      scrubber.valueAsNumber = step;
      scrubber.ariaValueText = `${step} of ${last} done`;
      part(".counter").textContent = `${step} done`;
      part(".back").ariaDisabled = String(step === 0);
      part(".next").ariaDisabled = String(step === last);
      // Keep the old slide until the new one is ready, so that a slow link shows no gap.
      const reveal = () => {
        slides.forEach((slide, i) => slide.classList.toggle("shown", i === step));
        if (step > 0) {
          player.classList.add("stepped"); // the opening slide has nothing to fade from
        }
      };
      images[step].decode().then(reveal, reveal);
    }

    /** @param {boolean} playing */
    function play(playing) {
      clearInterval(timer);
      player.classList.toggle("playing", playing);
      part(".play").ariaLabel = playing ? "Pause" : "Play";
      if (playing) {
        timer = setInterval(advance, stepMilliseconds);
        advance();
      }
    }

    function advance() {
      go(step === last ? 0 : step + 1);
      if (step === last) {
        choose(last);
      }
    }

    /**
     * Goes to a step, stops there and reads it out.
     * @param {number} to
     */
    function choose(to) {
      play(false);
      go(to);
      part(".spoken").textContent = images[step].alt;
    }

    part(".back").addEventListener("click", () => choose(step - 1));
    part(".next").addEventListener("click", () => choose(step + 1));
    part(".play").addEventListener("click", () => (player.classList.contains("playing") ? choose(step) : play(true)));
    scrubber.addEventListener("input", () => choose(scrubber.valueAsNumber));
    part(".whole").addEventListener("click", () => {
      play(false);
      const stepping = player.classList.toggle("replaces-picture");
      part(".whole").textContent = stepping ? "Show every step at once" : "Show one step at a time";
    });
    player.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (to !== undefined && !modified && player.classList.contains("replaces-picture")) {
        event.preventDefault();
        choose(to);
      }
    });

    player.classList.add("replaces-picture");
    player.hidden = false;
    go(0);
  }

  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".player.live")).forEach(start);
})();
