import { h, render } from 'preact';
import { required } from '../../platform/web/browser/shell/dom.ts';
import { Trial } from './page/trial.tsx';

render(h(Trial, {}), required('#trial', HTMLElement));
