import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { drawLine, lineHeightOf, wrap, type TextStyle } from './text';

const MARGIN = 48;
const RULE_COLOR = '#d3d8de';

interface TextCell extends Partial<TextStyle> {
  text: string;
  /** Its share of the page's width. */
  share: number;
  align?: 'right';
}

const PLAIN: TextStyle = { size: 9.5, weight: 400, color: '#1c2127' };

/** An A4 document that is written from the top down, a row at a time. */
export class PdfPages {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly width: number;
  private y = MARGIN;

  constructor(title: string) {
    this.pdf = new PDFDocument({ size: 'A4', margin: 0, info: { Title: title } });
    this.width = this.pdf.page.width - 2 * MARGIN;
  }

  /** Cells side by side. A row runs over onto a new page where it must. */
  row(...cells: TextCell[]): void {
    let x = MARGIN;
    const columns = cells.map(({ text, share, align, ...given }) => {
      const style = { ...PLAIN, ...given };
      const box = { x, width: share * this.width, align };
      x += box.width;
      return { box, style, lines: wrap(this.pdf, text, box.width, style) };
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
    this.pdf.image(Buffer.from(png), MARGIN, this.y, { fit });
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
}
