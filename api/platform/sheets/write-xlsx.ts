import { Zip, ZipDeflate } from 'fflate';
import { DAY } from '../time';
import type { Cell, Table } from './table';

const OPEN_XML = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `${OPEN_XML}/spreadsheetml/2006/main`;
const RELATIONSHIP = `${OPEN_XML}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const XLSX_CONTENT_TYPE = `${CONTENT_TYPE}.sheet`;

/** Positions in `cellXfs` below. */
const STYLE = { plain: 0, heading: 1, time: 2, day: 3 };

/** Excel counts days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569;

/**
 * Writes a workbook of one sheet as its rows arrive. write-excel-file needs every row at once: for a year's
 * class log of 40,000 rows it took 200 MB and blocked the event loop for over 2 seconds.
 */
export async function* writeXlsx(table: Table, sheetName: string): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });

  for (const [path, pieces] of Object.entries({
    ...framingParts(sheetName),
    'xl/worksheets/sheet1.xml': sheet(table),
  })) {
    const part = new ZipDeflate(path);
    zip.add(part);
    part.push(Buffer.from('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'));
    for await (const xml of pieces) {
      part.push(Buffer.from(xml));
      yield* ready.splice(0);
    }
    part.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

async function* sheet({ headings, chunks }: Table): AsyncGenerator<string> {
  yield `<worksheet xmlns="${SPREADSHEET}">
    <sheetViews><sheetView workbookViewId="0">
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
    </sheetView></sheetViews>
    <cols><col min="1" max="${headings.length}" width="24" customWidth="1"/></cols>
    <sheetData>${row(headings, 1, STYLE.heading)}`;
  let number = 1;
  for await (const rows of chunks) yield rows.map((cells) => row(cells, ++number, STYLE.plain)).join('');
  yield '</sheetData></worksheet>';
}

function row(cells: Cell[], number: number, style: number): string {
  const xml = cells.map((value, index) => cell(value, `${columnName(index)}${number}`, style));
  return `<row r="${number}">${xml.join('')}</row>`;
}

/** A to Z, then AA, AB and so on. */
function columnName(index: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

/** Text is stored as text, so one that starts like a formula is never run. */
function cell(value: Cell, address: string, style: number): string {
  if (value === null || value === '') return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === 'string') {
    return `<c r="${address}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escape(value)}</t></is></c>`;
  }
  const hasTime = value.local.includes('T');
  const serial = SERIAL_OF_1970 + Date.parse(hasTime ? `${value.local}Z` : value.local) / DAY;
  return `<c r="${address}" s="${hasTime ? STYLE.time : STYLE.day}"><v>${serial}</v></c>`;
}

/** A workbook writes characters that XML forbids as `_x001B_`. Text that already looks so has its `_` escaped. */
function escape(text: string): string {
  const spell = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return text
    .replace(/_(?=x[\dA-Fa-f]{4}_)|(?![\t\n])\p{Control}|[\uFFFE\uFFFF]/gu, spell)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIP}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function framingParts(sheetName: string): Record<string, string[]> {
  const types = `<Types xmlns="${OPEN_XML}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${CONTENT_TYPE}.sheet.main+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT_TYPE}.worksheet+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${CONTENT_TYPE}.styles+xml"/>
  </Types>`;
  const workbook = `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIP}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="${escape(sheetName)}" sheetId="1" r:id="worksheet"/></sheets>
  </workbook>`;
  const styles = `<styleSheet xmlns="${SPREADSHEET}">
    <numFmts count="2">
      <numFmt numFmtId="164" formatCode="dd\\-mm\\-yyyy\\ hh:mm"/><numFmt numFmtId="165" formatCode="dd\\-mm\\-yyyy"/>
    </numFmts>
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0"/></cellStyleXfs>
    <cellXfs count="4">
      <xf numFmtId="0" fontId="0" xfId="0"/>
      <xf numFmtId="0" fontId="1" xfId="0" applyFont="1"/>
      <xf numFmtId="164" fontId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="165" fontId="0" xfId="0" applyNumberFormat="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`;
  return {
    '[Content_Types].xml': [types],
    '_rels/.rels': [relationships({ officeDocument: 'xl/workbook.xml' })],
    'xl/workbook.xml': [workbook],
    'xl/_rels/workbook.xml.rels': [
      relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    ],
    'xl/styles.xml': [styles],
  };
}
