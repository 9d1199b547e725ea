"""`course slides` and `course site`: web pages made from the saved notebooks, which are never run here."""
