window.puzzlepressSiteWords = {"close":"Schließen","enlarge":"Vergrößern","enlarged":"Vergrößerte Abbildung","scroll":"Weitere Spalten: seitlich scrollen"};
