// What Ink gets in the bundle. It measures every text anew for each frame.
import original from 'widest-line';
import { remembered } from '../../pipeline/support/remembered.js';

export default remembered(original);
