export { explainCommand, explainTopic, TOPICS, usageOf, type CommandName } from './help.ts';
export { describeFact } from './news.ts';
export { describeNotice } from './notices.ts';
export * from './phrases.ts';
