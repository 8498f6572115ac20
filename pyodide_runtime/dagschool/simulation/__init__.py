"""Plays a DAG file through a scenario."""

from dagschool.simulation.races import Races, find_races
from dagschool.simulation.simulation import Simulation, load_for, simulate, simulate_each

__all__ = ["Races", "Simulation", "find_races", "load_for", "simulate", "simulate_each"]
