import { iconSet } from '../icons.js';

export const { icon, iconButton } = iconSet({
  back: 'M19 12H5m6-6-6 6 6 6',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4',
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  earlierMistake: 'm7 8-4 4 4 4M12 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3M15.5 18.5v.1',
  laterMistake: 'm17 8 4 4-4 4M4 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3M7.5 18.5v.1',
  erase: 'M9 19h11M9 19l-5-5L14 4l6 6-9 9M8.5 9.5l6 6',
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  revert: 'M4 5v5h5M4.5 10A8 8 0 1 1 5 16',
  promote: 'M5 4h14M12 20V9m-5 5 5-5 5 5',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5',
  unfold: 'm6 9 6 6 6-6',
});
