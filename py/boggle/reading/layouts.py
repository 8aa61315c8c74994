from .boards import too_large as too_large
