import { expect } from '@playwright/test';

/** Young Serif has the Latin name. The others come from a listed family, or from any that has their letters. */
export async function expectEvenlyHeavy(page, font: string) {
  const drawn = await page.evaluate(async (font) => {
    await document.fonts.load(font, 'Ana Łucja 1');
    function isAsAt(weight, text) {
      const [asked, other] = [font, font.replace(/^(\d+ )?/, `${weight} `)].map((each) => {
        const canvas = document.createElement('canvas');
        const pen = canvas.getContext('2d');
        pen.font = each;
        pen.fillText(text, 0, 100);
        return canvas.toDataURL();
      });
      return asked === other;
    }
    return {
      unthickened: isAsAt(400, 'Ana Łucja 1'),
      bold: ['Даша', 'ليلى'].map((name) => isAsAt(700, name)),
    };
  }, font);
  expect(drawn, font).toEqual({ unthickened: true, bold: [true, true] });
}

export const fontOf = (element) =>
  element.evaluate((each) => {
    const { fontWeight, fontFamily } = getComputedStyle(each);
    return `${fontWeight} 40px ${fontFamily}`;
  });
