// What keeps the elements of these selectors from being seen whole, as a list of complaints.
(selectors) => {
  const SLACK = 1; // pixels
  const inset = (side) => Number.parseFloat(getComputedStyle(document.body)[`padding${side}`]);
  const screen = { left: inset("Left"), right: innerWidth - inset("Right"), top: 0 };
  screen.bottom = innerHeight;
  const isWithin = (box, frame) =>
    box.left >= frame.left - SLACK &&
    box.right <= frame.right + SLACK &&
    box.top >= frame.top - SLACK &&
    box.bottom <= frame.bottom + SLACK;

  function* faultsOf(element) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || box.width < 8 || box.height < 8) return yield "is not drawn";
    if (!isWithin(box, screen)) return yield "is off the screen";
    for (let frame = element.parentElement; frame; frame = frame.parentElement) {
      const clips = getComputedStyle(frame).overflow !== "visible" || frame.matches(".felt");
      if (clips && !isWithin(box, frame.getBoundingClientRect())) return yield "is cut off";
    }
    element.style.pointerEvents = "auto";
    for (const share of [0.2, 0.5, 0.8]) {
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height * share);
      if (!element.contains(top) && !top.contains(element)) return yield `is under ${top.cloneNode().outerHTML}`;
    }
    const isShortened = getComputedStyle(element).textOverflow === "ellipsis";
    if (element.scrollWidth > element.clientWidth + SLACK && !isShortened) yield "runs over";
    for (const word of brokenWords(element)) yield `breaks in ${word}`;
  }

  function* brokenWords(element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (text.parentElement.closest(".unseen, .address")) continue;
      for (const { 0: word, index } of text.data.matchAll(/\d+ \+ \d+|[\p{L}\d$.]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) yield word;
      }
    }
  }

  const complaints = selectors.flatMap((selector) => {
    const elements = [...document.querySelectorAll(selector)];
    if (!elements.length) return `${selector} is missing`;
    return elements.flatMap((each) => [...faultsOf(each)].map((fault) => `${selector} ${fault}`));
  });
  if (document.documentElement.scrollWidth > innerWidth) complaints.push("the page is too wide");
  return [...new Set(complaints)];
};
