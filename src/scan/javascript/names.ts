import { VARIABLE_NAME } from '../extraction.js';

const UPPER_CASE = /^_*[A-Z][A-Z0-9_]*$/;
const NOT_CAMEL_CASE = /^[A-Z]|^_*[A-Za-z][A-Za-z0-9]*_[A-Za-z0-9]/;

/** The usual shape of a variable's name, and an unusual one for anything else that an object has. */
export function isUpperCaseName(text: string): boolean {
  return UPPER_CASE.test(text);
}

/** `TERM`, `http_proxy` and `SystemRoot`, but not `length` or `toString`. */
export function standsOutAsName(text: string): boolean {
  return NOT_CAMEL_CASE.test(text) || isUpperCaseName(text);
}

/** Every object has these, so `env.hasOwnProperty` names no variable. */
export function canBeVariable(text: string): boolean {
  return VARIABLE_NAME.test(text) && !(text in Object.prototype);
}

/** A list of variables may spell each in both cases, as it does with proxies. */
export function mostlyUpperCase(names: string[]): boolean {
  return names.filter(isUpperCaseName).length * 3 >= names.length;
}

/** Whether a property's name suggests that it holds an environment. */
export function namesEnvironment(property: string): boolean {
  return /env|variables|vars$/i.test(property);
}

/** An upper-case name, other than a single letter, which is mostly a minified one. */
export function isUsualName(text: string): boolean {
  return text.length > 1 && isUpperCaseName(text);
}
