format: 5
# Its tool shell gets no name of its own, so it has no markers, and no residue is dropped on its account.
profile:
  markers: []
