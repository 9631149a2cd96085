"use strict";
{
  const key = "unity2data-theme";
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem(key) ?? "";
  } catch {}
  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    button.hidden = false;
    button.addEventListener("click", () => {
      const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      root.dataset.theme = dark ? "light" : "dark";
      try {
        localStorage.setItem(key, root.dataset.theme);
      } catch {}
    });
  });
}
