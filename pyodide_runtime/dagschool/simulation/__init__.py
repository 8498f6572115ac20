"""A deployment of DAGs on one clock, the scenarios that are played on it, and the search for races."""

from dagschool.simulation.deployment import Deployment
from dagschool.simulation.races import Races, find_races
from dagschool.simulation.simulation import Simulation, load_for, options_for, simulate, simulate_cell

__all__ = ["Deployment", "Races", "Simulation", "find_races", "load_for", "options_for", "simulate", "simulate_cell"]
