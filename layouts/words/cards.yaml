cards:
  page: Page {n} of {count}
