// Package browser has only tests, which open built sites in Chromium.
//
// They need Chromium on the PATH, and the audits need axe-core, which "npm ci"
// in the .ci folder installs. Without those they skip, or fail if CI is set.
package browser
