"""Error curves, histograms and decision maps. All but `plane` need matplotlib."""
