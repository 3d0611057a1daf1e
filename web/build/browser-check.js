/* global window, document, NOTICES */
// Served as it is written, in the syntax of ES5, so that any browser can run it. browsers.ts fills in the notices.
(function () {
  function isRecentEnough() {
    try {
      // Lookbehind came with Safari 16.4, color-mix with Chrome 111, and :has with Firefox 121.
      return (
        new RegExp('(?<=a)b').test('ab') &&
        window.CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
        window.CSS.supports('selector(:has(a))')
      );
      // eslint-disable-next-line @typescript-eslint/no-unused-vars -- ES5 needs the binding.
    } catch (error) {
      return false;
    }
  }

  if (isRecentEnough()) return;
  var notices = NOTICES;
  var notice = notices[window.navigator.language.split('-')[0]] || notices.en;
  var message = document.createElement('main');
  message.style.padding = '1em 2em';
  message.lang = notice.language;
  message.dir = notice.direction;
  notice.lines.forEach(function (line, index) {
    message.appendChild(document.createElement(index === 0 ? 'h1' : 'p')).textContent = line;
  });
  document.body.appendChild(message);
  document.getElementById('root').style.display = 'none';
})();
