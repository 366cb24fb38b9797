"""Solitaire's page: the chart, and the fleet that is still to find."""
