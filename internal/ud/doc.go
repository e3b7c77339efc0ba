// Package ud reads and writes CoNLL-U, the format of Universal Dependencies.
package ud
