import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { LANGUAGES, type Language } from '../../../languages/list';
import { translate, type Text } from '../../../languages/server';
import { drawLine, lineHeightOf, wrap, type TextStyle } from './text';

const MARGIN = 48;
const RULE_COLOR = '#d3d8de';

interface TextCell extends Partial<TextStyle> {
  text: Text;
  /** Its share of the page's width. */
  share: number;
  align?: 'end';
}

const PLAIN = { size: 9.5, weight: 400, color: '#1c2127' } as const;

/** An A4 document that is written from the top down, a row at a time, and mirrored for a right-to-left language. */
export class PdfPages {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly width: number;
  private readonly direction: TextStyle['direction'];
  private y = MARGIN;

  constructor(
    title: Text,
    private readonly language: Language,
  ) {
    this.pdf = new PDFDocument({
      size: 'A4',
      margin: 0,
      info: { Title: translate(title, language) },
      lang: language,
    });
    this.direction = LANGUAGES[language].direction;
    this.width = this.pdf.page.width - 2 * MARGIN;
  }

  /** Cells side by side. A row runs over onto a new page where it must. */
  row(...cells: TextCell[]): void {
    const isMirrored = this.direction === 'rtl';
    let used = 0;
    const columns = cells.map(({ text, share, align, ...given }) => {
      const style = { ...PLAIN, direction: this.direction, ...given };
      const width = share * this.width;
      const box = { x: this.leftEdge(used, width), width, isFlushRight: (align === 'end') !== isMirrored };
      used += width;
      return { box, style, lines: wrap(this.pdf, translate(text, this.language), width, style) };
    });

    for (let index = 0; columns.some(({ lines }) => index < lines.length); index++) {
      const height = Math.max(...columns.map(({ style }) => lineHeightOf(style)));
      if (this.y + height > this.pdf.page.height - MARGIN) {
        this.pdf.addPage();
        this.y = MARGIN;
      }
      for (const { box, style, lines } of columns) {
        drawLine(this.pdf, lines[index] ?? '', { ...box, y: this.y }, style);
      }
      this.y += height;
    }
  }

  picture(png: Uint8Array, fit: [width: number, height: number]): void {
    const align = this.direction === 'rtl' ? 'right' : undefined;
    this.pdf.image(Buffer.from(png), this.leftEdge(0, fit[0]), this.y, { fit, align });
    this.y += fit[1];
  }

  rule(): void {
    this.pdf
      .moveTo(MARGIN, this.y + 3)
      .lineTo(MARGIN + this.width, this.y + 3)
      .lineWidth(0.5)
      .stroke(RULE_COLOR);
    this.y += 6;
  }

  space(height: number): void {
    this.y += height;
  }

  finish(): Promise<Buffer> {
    const bytes = buffer(this.pdf);
    this.pdf.end();
    return bytes;
  }

  /** Of a box that lies `offset` from where a line starts. */
  private leftEdge(offset: number, width: number): number {
    return MARGIN + (this.direction === 'rtl' ? this.width - offset - width : offset);
  }
}
