// A plain script, for a browser too old to read the page's modules, or one that did not get them.

addEventListener(
  "error",
  function explain(event) {
    const isMissing = event.target instanceof HTMLScriptElement;
    if (document.querySelector("main") || !(isMissing || event instanceof ErrorEvent)) return;
    const main = document.createElement("main");
    main.className = "front";
    main.textContent = isMissing
      ? "Part of the game could not be downloaded. Check the signal, and load the page again."
      : `The game cannot start. If this browser is old, update it. (${event.message})`;
    document.body.appendChild(main);
  },
  true,
);
