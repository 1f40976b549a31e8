/**
 * A browser that translates the page swaps its text nodes for its own, and Preact would go on updating
 * the ones that were taken out. So each text gets an element, which is replaced whenever the text changes.
 */
import { type ComponentChildren, Fragment, h, options } from 'preact';

const WRAPPER = 'x-text';
/** These can hold nothing but text, or are SVG. */
const LEFT_BARE = [WRAPPER, 'option', 'textarea', 'text', 'title'];

function wrapped(child: ComponentChildren, index = 0): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  const isText = typeof child === 'number' || (typeof child === 'string' && child.trim() !== '');
  return isText ? h(WRAPPER, { key: `${index} ${child}` }, child) : child;
}

export function keepTextFresh(): void {
  options.vnode = ({ type, props }) => {
    const holdsText = typeof type === 'string' ? !LEFT_BARE.includes(type) : type === Fragment;
    if (holdsText) props.children = wrapped(props.children);
  };
}
