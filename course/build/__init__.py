"""`course build`: remakes the exercise notebooks, the catalogues and the translated editions."""
