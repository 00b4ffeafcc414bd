// Run by gjs, and not by Node: WebKit's WebDriver cannot print. It saves each page as a PDF.
// Arguments: a folder, then the pages' addresses. The files are named like 0-iso_a4.pdf.
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';
import System from 'system';

const PAPERS = ['iso_a4', 'na_letter'];
const MARGIN_MM = 15;
const [folder, ...addresses] = System.programArgs;

/**
 * Runs in each page. The title says that all is there to be printed. From an event's set-up, it
 * starts the event and goes on to the sheet that the address names.
 */
const PREPARE = `
  localStorage.setItem('farkle:large-text', 'true');
  const sheet = new URLSearchParams(location.search).get('sheet');
  let isStarted = false;
  new MutationObserver(async (_, observer) => {
    const start = location.pathname === '/event/new' && document.querySelector('.footer button');
    if (start && !isStarted) start.click();
    isStarted ||= Boolean(start);
    if (location.pathname === '/event') {
      observer.disconnect();
      location.href = '/event/print' + location.search + '&sheet=' + sheet;
    }
    if (!document.querySelector('.large-text article')) return;
    observer.disconnect();
    await document.fonts.load('1em "Figtree Variable"');
    document.title = 'Ready';
  }).observe(document, { childList: true, subtree: true });
`;

Gtk.init(null);
const view = new WebKit.WebView({ is_ephemeral: true });
view
  .get_user_content_manager()
  .add_script(
    WebKit.UserScript.new(
      PREPARE,
      WebKit.UserContentInjectedFrames.TOP_FRAME,
      WebKit.UserScriptInjectionTime.START,
      null,
      null,
    ),
  );
const frame = new Gtk.Window({ default_width: 900, default_height: 700 });
frame.add(view);
frame.show_all();

function runUntil(source, signal, isDone = () => true) {
  const handler = source.connect(signal, () => isDone() && Gtk.main_quit());
  Gtk.main();
  source.disconnect(handler);
}

function printTo(file, paper) {
  const settings = new Gtk.PrintSettings();
  settings.set_printer('Print to File');
  settings.set('output-file-format', 'pdf');
  settings.set('output-uri', `file://${file}`);
  const setup = new Gtk.PageSetup();
  setup.set_paper_size(Gtk.PaperSize.new(paper));
  for (const side of ['top', 'bottom', 'left', 'right'])
    setup[`set_${side}_margin`](MARGIN_MM, Gtk.Unit.MM);
  const operation = new WebKit.PrintOperation({
    web_view: view,
    print_settings: settings,
    page_setup: setup,
  });
  operation.print();
  runUntil(operation, 'finished');
}

for (const [index, address] of addresses.entries()) {
  view.load_uri(address);
  runUntil(view, 'notify::title', () => view.title === 'Ready');
  for (const paper of PAPERS) printTo(`${folder}/${index}-${paper}.pdf`, paper);
}
