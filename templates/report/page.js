const form = document.getElementById('filters');
const rows = [...document.querySelectorAll('tr[data-group]')].map((element) => ({
  element,
  text: [...element.querySelectorAll('th, td:not(.decide)')].map((cell) => cell.textContent.toLowerCase()).join(' '),
}));
const foldedLists = [...document.querySelectorAll('details.all:not([open])')];

function applyFilters() {
  const { search, group, kind, evidence, count } = form.elements;
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { element, text } of rows) {
    element.hidden = !(
      words.every((word) => text.includes(word)) &&
      ['', element.dataset.group].includes(group.value) &&
      ['', element.dataset.kind].includes(kind.value) &&
      ['', ...element.dataset.evidence.split(',')].includes(evidence.value)
    );
  }
  const isFiltered = [search, group, kind, evidence].some(({ value }) => value.trim() !== '');
  for (const list of foldedLists) list.open = isFiltered && list.querySelector('tbody tr:not([hidden])') !== null;
  count.value = `${rows.filter(({ element }) => !element.hidden).length} of ${rows.length} names`;
}

/** One word for sh, bash, zsh and fish. The last takes a backslash for an escape even in single quotes. */
function shellWord(text) {
  return text.replace(/(['\\])|[^'\\]+/g, (run, special) => (special ? `\\${run}` : `'${run}'`)) || "''";
}

function offerChoice(cell) {
  const [choice, reason, command, copy] = ['select', 'input', 'code', 'button'].map((tag) => cell.querySelector(tag));
  const proposed = command.textContent;
  cell.addEventListener('input', () => {
    const owner = choice.value === 'login' ? ` --harness ${cell.dataset.owner}` : '';
    const chosen = `${cell.dataset.start} --as ${choice.value}${owner} --reason ${shellWord(reason.value.trim())}`;
    command.textContent = choice.value ? chosen : proposed;
    reason.hidden = !choice.value;
    copy.disabled = choice.value !== '' && reason.value.trim() === '';
    copy.textContent = 'Copy';
  });
}

/** Where a browser withholds the clipboard, the command is left selected. */
function offerCopy(box) {
  const [command, button] = box.children;
  button.addEventListener('click', async () => {
    getSelection().selectAllChildren(command);
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = 'Copied';
  });
}

form.addEventListener('input', applyFilters);
form.addEventListener('submit', (event) => event.preventDefault());
document.querySelectorAll('.decide').forEach(offerChoice);
document.querySelectorAll('.command').forEach(offerCopy);
applyFilters();
