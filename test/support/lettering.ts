import { expect } from '@playwright/test';

/** Compares how a CSS font draws a Latin name, which Young Serif has, and a Cyrillic one, which it lacks. */
export async function expectEvenlyHeavy(page, font: string) {
  const [latin, regular, cyrillic, bold] = await page.evaluate(async (font) => {
    await document.fonts.load(font, 'Ana');
    function draw(text, weight?) {
      const canvas = document.createElement('canvas');
      const pen = canvas.getContext('2d');
      pen.font = weight ? font.replace(/^(\d+ )?/, `${weight} `) : font;
      pen.fillText(text, 0, 100);
      return canvas.toDataURL();
    }
    return [draw('Ana'), draw('Ana', 400), draw('Даша'), draw('Даша', 700)];
  }, font);
  expect(latin === regular, `${font} leaves Young Serif as it is`).toBe(true);
  expect(cyrillic === bold, `${font} is bold where it falls back`).toBe(true);
}

export const fontOf = (element) =>
  element.evaluate((each) => {
    const { fontWeight, fontFamily } = getComputedStyle(each);
    return `${fontWeight} 40px ${fontFamily}`;
  });
