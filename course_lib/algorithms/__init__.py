"""The methods. Each runs once and records its steps; none writes lessons or draws."""
