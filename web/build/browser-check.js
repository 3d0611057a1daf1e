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
  var message = document.createElement('main');
  message.style.padding = '1em 2em';
  message.innerHTML =
    '<h1>This browser is too old for Classwire</h1>' +
    '<p>Update it, or use Chrome or Edge 111, Firefox 121, Safari 16.4, or a later version.</p>' +
    '<p>An iPhone or iPad needs iOS 16.4 or later, whichever browser it uses.</p>';
  document.body.appendChild(message);
  document.getElementById('root').style.display = 'none';
})();
