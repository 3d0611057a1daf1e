/* global window, document */
// Served as it is written, in the syntax of ES5, so that any browser can run it.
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
  var message = document.getElementById('old-browser');
  message.style.padding = '1em 2em';
  message.removeAttribute('hidden');
  document.getElementById('root').style.display = 'none';
})();
