// Features that some of the oldest browsers lack, and that the client may use all the same.
// Each line has MDN's key, the start of the paths that may use it, and why a player does without.
// A line that allows nothing fails the test. CSS under `@supports` or after a fallback needs none.

export const ALLOWED = [
  ["css.at-rules.media.forced-colors", "site/css/", "A browser without it has no forced colours."],
  ["css.properties.accent-color", "site/css/", "Controls keep the system's colour."],
  ["css.properties.cursor", "site/css/", "A phone has no cursor."],
  ["css.properties.forced-color-adjust", "site/css/", "It matters only under forced colours."],
  ["css.properties.outline", "site/css/", "The outline has square corners."],
  ["css.properties.print-color-adjust", "site/css/", "Printed tiles keep their symbols."],
  ["css.properties.text-wrap", "site/css/", "Lines wrap as usual."],
  ["css.selectors.marker", "site/css/", "Colours and fonts work, and nothing else is set."],
  ["html.elements.link.rel.icon", "templates/", "iOS has the touch icon."],
  ["html.elements.link.rel.manifest", "templates/", "The game can't be installed, and plays in a tab."],
  ["html.elements.meta.name.viewport", "templates/", "Only a phone needs it."],
  ["html.global_attributes.autocapitalize", "templates/", "A hint to on-screen keyboards."],
  ["html.global_attributes.autocorrect", "templates/", "A hint to on-screen keyboards."],
  ["html.global_attributes.translate", "templates/", "Firefox 102 doesn't translate pages."],
  ["api.HTMLElement.focus.options_preventScroll_parameter", "site/js/", "The page scrolls to what got the focus."],
  ["api.InputEvent.isComposing", "site/js/ui/keyboard.js", "A touch screen types with the game's own keys."],
  ["api.KeyboardEvent.isComposing", "site/js/", "Key code 229 marks a composed letter too."],
  ["api.KeyboardEvent.repeat", "site/js/", "A held Enter submits an empty row, which is refused."],
  ["api.Navigator.share", "site/js/", "Its button is hidden without it, and Copy is always there."],
];
