"""The site builder: turns the engine, templates and static files into the web app."""
