import { h, render } from 'preact';
import { required } from './shell/dom.ts';
import { Trial } from './trial/trial.tsx';

render(h(Trial, {}), required('#trial', HTMLElement));
