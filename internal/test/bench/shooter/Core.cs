using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public interface IDamageable { void TakeDamage(float amount, GameObject source); }

public static class Events
{
    public static event Action<int> ScoreChanged;
    public static event Action<GameObject> Died;
    public static void RaiseScore(int score) { ScoreChanged?.Invoke(score); }
    public static void RaiseDeath(GameObject victim) { Died?.Invoke(victim); }
}

public static class Perks
{
    public static float damageMultiplier = 1, haste = 1;
    public static void Upgrade(float share) { damageMultiplier += share; haste += share / 2; }
}

public static class Sounds
{
    public static float volume = 1;
    public static void Play(AudioClip clip, Vector3 at) { if (clip != null && volume > 0) AudioSource.PlayClipAtPoint(clip, at, volume); }
}
