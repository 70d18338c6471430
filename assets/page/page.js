// Shows one slide at a time. It keeps its place in the address, and stores nothing.
(() => {
  const root = document.documentElement;
  const slides = [...document.querySelectorAll(".slide")];
  const [contents, back, next, all, place] =
    ["contents", "back", "next", "all", "place"].map((id) => document.getElementById(id));
  const isStepping = () => root.classList.contains("stepping");
  let at = 0;

  function show(index) {
    at = Math.min(Math.max(index, 0), slides.length - 1);
    document.querySelectorAll(".shown").forEach((it) => it.classList.remove("shown"));
    [slides[at], slides[at].closest(".part")].forEach((it) => it.classList.add("shown"));
    place.value = `${at + 1} / ${slides.length}`;
    [back.disabled, next.disabled] = [at === 0, at === slides.length - 1];
  }

  function go(index) {
    show(index);
    contents.open = false;
    // Unlike scrollIntoView, this leaves alone a page that this one is embedded in.
    scrollTo(0, isStepping() ? 0 : slides[at].getBoundingClientRect().top + scrollY);
    try {
      history.replaceState(null, "", `#${slides[at].id}`);
    } catch {
      // A page in a sandboxed frame has no address of its own.
    }
  }

  // The slide with this id, or the first of the level or chapter with it.
  function find(id) {
    const target = document.getElementById(id);
    const follows = (slide) =>
      slide === target || target.compareDocumentPosition(slide) & Node.DOCUMENT_POSITION_FOLLOWING;
    return target ? slides.findIndex(follows) : 0;
  }

  back.onclick = () => go(at - 1);
  next.onclick = () => go(at + 1);
  all.onclick = () => {
    all.setAttribute("aria-pressed", !root.classList.toggle("stepping"));
    go(at);
  };
  addEventListener("hashchange", () => go(find(location.hash.slice(1))));
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      go(find(link.hash.slice(1)));
    }
  });

  addEventListener("keydown", (event) => {
    const isForControl = event.key === " " && event.target.closest("button, summary");
    if (!isStepping() || isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    const wanted = {
      ArrowRight: at + 1, PageDown: at + 1, " ": at + (event.shiftKey ? -1 : 1), ".": at + 1,
      ArrowLeft: at - 1, PageUp: at - 1, ",": at - 1, Home: 0, End: slides.length - 1,
    }[event.key];
    if (wanted !== undefined) {
      event.preventDefault();
      go(wanted);
    }
  });

  // A drag that scrolls code, or pans a page that is zoomed in, is no swipe.
  let touch = null;
  addEventListener("touchstart", (event) => {
    const code = event.target.closest("pre");
    const pans = code?.scrollWidth > code?.clientWidth || window.visualViewport?.scale > 1.05;
    touch = event.touches.length === 1 && !pans ? event.touches[0] : null;
  });
  addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!touch || !isStepping()) return;
    const [across, down] = [end.clientX - touch.clientX, end.clientY - touch.clientY];
    if (Math.abs(across) > Math.max(50, 2 * Math.abs(down))) go(at - Math.sign(across));
  });

  for (const button of document.querySelectorAll(".share button")) {
    button.hidden = false;
    button.onclick = () => {
      // The clipboard's own interface is closed to an embedded page.
      getSelection().selectAllChildren(button.previousElementSibling);
      if (document.execCommand("copy")) button.textContent = button.dataset.done;
    };
  }

  root.classList.add("stepping");
  document.querySelector("footer").hidden = false;
  contents.open = false;
  show(find(location.hash.slice(1)));
  addEventListener("load", () => scrollTo(0, 0));
})();
